// Preloaded into the command. Tells when it finds that another holds a lock.
const fs = require("node:fs");

const { mkdir } = fs;
fs.mkdir = (path, ...rest) => {
  if (String(path).endsWith(".lock") && fs.existsSync(path)) process.stderr.write("found it locked\n");
  mkdir(path, ...rest);
};
