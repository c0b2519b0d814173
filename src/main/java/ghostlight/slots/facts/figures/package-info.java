/** Counts, amounts, times and whereabouts, and the later statement that gives the same one another value. */
package ghostlight.slots.facts.figures;
