/** Lines that rely on a thing that is gone. */
package ghostlight.slots.notes.endings;
