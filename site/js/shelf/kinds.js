/** What a new document of each kind is called. @type {Record<string, string>} */
export const NAMES = {
  maze: "My maze",
  solver: "My solver",
  architect: "My architect",
  queens: "My entry",
  knot: "My entry",
};
