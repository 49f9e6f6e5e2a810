declare module "oled-font-5x7" {
  /** Each letter is `width` numbers, one for each column, with the top pixel in the lowest bit. */
  const font: { width: number; height: number; fontData: number[]; lookup: string[] };
  export default font;
}
