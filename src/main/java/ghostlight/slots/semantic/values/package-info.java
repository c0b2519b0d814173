/** Finds values that a later statement replaces in other words. */
package ghostlight.slots.semantic.values;
