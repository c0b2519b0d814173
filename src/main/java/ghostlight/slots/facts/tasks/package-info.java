/** What a person means to do, and the later statement that it is done or called off. */
package ghostlight.slots.facts.tasks;
