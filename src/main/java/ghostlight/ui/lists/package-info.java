/** What the screens that browse a store have in common: a list to search and filter, beside the selected row's detail. */
package ghostlight.ui.lists;
