package ghostlight.model;

/** Where a memory stands. {@code file} is relative to the store, with forward slashes; lines count from 1. */
public record Place(String file, int line, int lastLine) {
    @Override
    public String toString() {
        return file + ":" + line;
    }
}
