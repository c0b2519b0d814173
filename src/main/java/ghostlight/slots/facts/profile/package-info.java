/** A person's circumstances, such as home, employer and favourites: reading them, and linking their changes. */
package ghostlight.slots.facts.profile;
