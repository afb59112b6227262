// Where a group's things are in localStorage.
//
// "v2" is the version of what is stored. A release that changes its shape takes the next number,
// and goes on reading this one as released.js reads the first.

/** @param {{group: string, urls: {home: string}}} page */
export const storageKeys = ({ group, urls }) => ({
  group: `sparts v2 ${group} group`,
  moved: `sparts v2 ${group} moved`,
  lease: `sparts v2 ${group} lease`,
  // Each of the rest is followed by an id.
  entry: `sparts v2 ${group} entry `,
  game: `sparts v2 ${group} game `,
  drafts: `sparts drafts ${urls.home}games/`,
  releasedOutbox: `sparts outbox ${urls.home}games/`,
  releasedGame: `sparts game ${urls.home}games/`,
});
