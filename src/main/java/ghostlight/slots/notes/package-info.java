/** The built-in engine for an agent's working notes. */
package ghostlight.slots.notes;
