package ghostlight.ui.shared;

import java.util.List;
import javafx.scene.Node;
import org.kordamp.ikonli.Ikon;

/** One entry of the sidebar. It is made once for each open store, and follows {@link OpenStore} by itself. */
public interface Screen {
    /** One of the ids in {@link Target}, or another that is as stable. */
    String id();

    /** In the user's language. */
    String title();

    Ikon icon();

    /** The same node every time. It is first asked for when the screen is first shown. */
    Node node();

    /** Selects the target and scrolls to it. The screen is already showing. */
    default void reveal(Target target) {}

    /** Puts the caret in the screen's search field, if it has one. */
    default void focusSearch() {}

    /** The store is no longer shown. Work that nobody could watch or cancel any more must stop. */
    default void close() {}

    /** What the Review menu and the palette offer while the screen shows. */
    default List<Command> commands() {
        return List.of();
    }
}
