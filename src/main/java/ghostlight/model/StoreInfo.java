package ghostlight.model;

import java.nio.file.Path;

/** Which store is open. {@code kind} is a stable id, such as {@code openclaw}; {@code location} is absolute. */
public record StoreInfo(String kind, Message kindName, Path location) {}
