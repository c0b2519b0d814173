/** Works out whom a statement is about, and which of two statements came later. */
package ghostlight.slots.facts.people;
