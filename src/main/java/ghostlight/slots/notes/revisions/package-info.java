/** Values in prose that a later line changes. */
package ghostlight.slots.notes.revisions;
