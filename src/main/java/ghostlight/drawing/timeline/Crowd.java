package ghostlight.drawing.timeline;

import ghostlight.drawing.Part;
import ghostlight.i18n.Messages;
import ghostlight.model.Slot;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Values that are drawn as one bar, because there is no room to tell them apart. */
record Crowd(List<Bar> bars) implements Part {
    private static final int LISTED = 6;

    @Override
    public Slot slot() {
        return bars.get(0).value().slot();
    }

    String label() {
        return Messages.text("picture.crowd", bars.size());
    }

    boolean holds(@Nullable Part part) {
        return bars.stream().anyMatch(bar -> bar.value().equals(part));
    }

    @Override
    public boolean selectable() {
        return false;
    }

    @Override
    public List<String> describe() {
        List<String> lines = new ArrayList<>(List.of(label()));
        bars.stream().limit(LISTED).forEach(bar -> lines.add(bar.value().label()));
        if (bars.size() > LISTED) {
            lines.add(Messages.text("picture.crowd.more", bars.size() - LISTED));
        }
        return lines;
    }
}
