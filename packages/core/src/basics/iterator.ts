// A generator costs several times what its items do, since V8 cannot see through it. An iterator that is a
// plain class is inlined into the loop that uses it.

/** Has the language's iterator helpers, where it has any. */
export const BaseIterator = /* @__PURE__ */ (() =>
  Object.assign(function () {}, {
    prototype: Object.getPrototypeOf(Object.getPrototypeOf([].values())) as object,
  }))() as unknown as new <Item>() => {
  [Symbol.iterator](): IterableIterator<Item>;
};
