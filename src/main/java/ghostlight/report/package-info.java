/** An audit summed up for other people: its figures, one HTML page, and its findings as CSV. */
package ghostlight.report;
