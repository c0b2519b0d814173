/** Open items that have been closed. */
package ghostlight.slots.notes.closures;
