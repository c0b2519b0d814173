/** The screen that shows what to put in an agent's prompt. */
package ghostlight.ui.context;
