/** Likes and dislikes. A person has many, so one is replaced only by a change of heart about the same thing. */
package ghostlight.slots.facts.tastes;
