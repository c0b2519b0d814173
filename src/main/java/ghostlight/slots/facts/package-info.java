/** Infers slots and links from statements about people in prose: their circumstances, tastes, tasks and figures. */
package ghostlight.slots.facts;
