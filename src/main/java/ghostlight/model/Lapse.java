package ghostlight.model;

import java.time.Instant;
import org.jspecify.annotations.Nullable;

/**
 * A clause that the clock has overtaken: a plan, deadline or temporary state that has passed.
 *
 * @param ended when it stopped holding, or null for a relative date that has lost its anchor
 */
public record Lapse(String memoryId, Span span, @Nullable Instant ended, double confidence, Message reason) {}
