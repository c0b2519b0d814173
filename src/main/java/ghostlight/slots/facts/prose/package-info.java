/** Splits prose into sentences whose words are marked with the signs that the readers of facts look for. */
package ghostlight.slots.facts.prose;
