package ghostlight.ui.lists;

import ghostlight.i18n.Messages;
import ghostlight.ui.shared.Screen;
import java.util.Optional;
import java.util.function.Supplier;
import javafx.scene.Node;
import org.jspecify.annotations.Nullable;
import org.kordamp.ikonli.Ikon;

/** A screen whose view is built when it is first shown. */
public abstract class LazyScreen<V extends Node> implements Screen {
    private final String id;
    private final String titleKey;
    private final Ikon icon;
    private final Supplier<V> builder;
    private @Nullable V view;

    protected LazyScreen(String id, String titleKey, Ikon icon, Supplier<V> builder) {
        this.id = id;
        this.titleKey = titleKey;
        this.icon = icon;
        this.builder = builder;
    }

    @Override
    public final String id() {
        return id;
    }

    @Override
    public final String title() {
        return Messages.text(titleKey);
    }

    @Override
    public final Ikon icon() {
        return icon;
    }

    /** Empty if the screen was never shown. */
    protected final Optional<V> built() {
        return Optional.ofNullable(view);
    }

    @Override
    public final V node() {
        if (view == null) {
            view = builder.get();
        }
        return view;
    }
}
