/** Gathers the leads, weighs them, and asserts the sure ones. */
package ghostlight.slots.notes.leads;
