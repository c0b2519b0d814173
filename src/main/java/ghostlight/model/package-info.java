/** Immutable records for the words of the product. Depends on nothing. */
package ghostlight.model;
