/** The confidence of a lead, from its clues, and of a link that a rule makes. */
package ghostlight.slots.notes.odds;
