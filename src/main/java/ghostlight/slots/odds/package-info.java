/** Turns the signs that speak for a link into the chance that it is right. */
package ghostlight.slots.odds;
