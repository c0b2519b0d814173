/** Ranks the lines that nothing shows to be stale, for questions. */
package ghostlight.slots.notes.doubts;
