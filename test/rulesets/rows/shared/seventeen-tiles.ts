// What holds at both Taiwanese tables.

/** With the two shapes played, each of these hands is one tile or one step away from them. */
export const NO_ORPHANS = `
19m 19p 18s 12345677z 234m => not-a-winning-hand
19m 19p 19s 12345677z [234m] => not-a-winning-hand
137m 258p 369s 12345677z => not-a-winning-hand
147m 248p 369s 12345677z => not-a-winning-hand
147m 258p 379s 12345677z => not-a-winning-hand
`;
