package ghostlight.ui.lists;

import ghostlight.ui.shared.Tag;
import org.jspecify.annotations.Nullable;

/** What a row of a list says. Its words are masked already. */
public record Summary(String title, String detail, @Nullable Tag tag) {}
