/** The Model Context Protocol server, by which a running agent reads its memory's state and leaves word for a person. */
package ghostlight.mcp;
