/** Splits prose into sentences whose words are marked with the signs that the readers of facts look for, and compares their terms. */
package ghostlight.slots.facts.prose;
