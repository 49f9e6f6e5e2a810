// Changes to what the bundler makes of core. Each is padded to the length that it replaces, so the source map stays true.
// The cache tells builds apart by this function's text, so all of it is in here.

export function rewriteCore(bundle: string): string {
  let code = bundle;
  const overwrite = (pattern: RegExp, make: (first: string, second: string) => string): void => {
    code = code.replace(pattern, (whole, first: string, second: string) => make(first, second).padEnd(whole.length));
  };

  // The bundler calls a class that refers to itself `_Grid`.
  const classes = code.match(/(?<=\bclass _)\w+/g);
  if (classes) overwrite(new RegExp(`\\b_(?=(${classes.join("|")})\\b)`, "g"), () => "");

  // The rest spares each realm work for files that it never runs. Under one key, all their loaders have one shape.
  overwrite(/__esm\(\{"[^"]*"/g, () => "__esm({load");

  // A file's exports become a function that lists them, unless core itself uses them as an object.
  if (/(?<!var |__export\(|__toCommonJS\()\b\w+_exports\d*\b/.test(code)) return code;
  overwrite(/__export\((\w+),(\{[^}]*\})\)/g, (name, getters) => `${name}=()=>(${getters.replaceAll("()=>", "")})`);
  overwrite(/__toCommonJS\((\w+)\)/g, (name) => `${name}()`);
  return code;
}
