/** The chance that a link between two statements is right, from the general signs that it shows. */
package ghostlight.slots.facts.odds;
