/** Whatever else a person does or has, and the later statement that they no longer do. */
package ghostlight.slots.facts.habits;
