/** Asks a real model the same question under several contexts, and scores its answers by program. */
package ghostlight.lab;
