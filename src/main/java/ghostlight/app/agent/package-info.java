/** What a running agent may do with a store: read, and leave word for a person. */
package ghostlight.app.agent;
