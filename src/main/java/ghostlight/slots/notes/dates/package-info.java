/** Plans whose date has passed, and stamps that a later date has overtaken. */
package ghostlight.slots.notes.dates;
