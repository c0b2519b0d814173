/** What the searches for stale lines share: a lead, and the ways of comparing two lines. */
package ghostlight.slots.notes.evidence;
