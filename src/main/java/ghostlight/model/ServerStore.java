package ghostlight.model;

/** A store that was found on a database server. */
public record ServerStore(ServerAddress address, Message kindName) {}
