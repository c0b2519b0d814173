package ghostlight.model;

import org.jspecify.annotations.Nullable;

/** What a write-back would do to one file. {@code after} is null if the file would be removed. */
public record FileDiff(String file, String before, @Nullable String after) {}
