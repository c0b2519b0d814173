/** Slots and links from values that are stated plainly. */
package ghostlight.slots.notes.values;
