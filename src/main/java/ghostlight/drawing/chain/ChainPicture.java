package ghostlight.drawing.chain;

import ghostlight.drawing.Box;
import ghostlight.drawing.Hotspots;
import ghostlight.drawing.Ink;
import ghostlight.drawing.Part;
import ghostlight.drawing.Pen;
import ghostlight.drawing.Picture;
import ghostlight.drawing.Ruler;
import ghostlight.drawing.Scroll;
import ghostlight.drawing.SlotValue;
import ghostlight.i18n.Messages;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/** A view of a chain. It opens on the newest values, at a size that can be read. */
public final class ChainPicture implements Picture {
    /** Fitting goes no smaller: beyond it, a chain scrolls. */
    private static final double READABLE = 0.85;

    private static final double SMALLEST = 0.3;
    private static final double LARGEST = 3;

    private final Chain chain;
    private final Function<SlotValue, String> sources;
    private final Grid grid;
    private final Scroll across = new Scroll();
    private final Scroll down = new Scroll();
    private ChainLayout layout;
    private Box bounds = new Box(0, 0, 0, 0);
    private double scale = 1;
    private boolean moved;

    /** @param sources says where a value is written */
    public ChainPicture(Chain chain, Function<SlotValue, String> sources) {
        this.chain = chain;
        this.sources = sources;
        grid = new Grid(chain);
        layout = layoutFor(0);
    }

    @Override
    public void resize(double width, double height, Ruler ruler) {
        Box wanted = new Box(0, 0, width, height);
        if (wanted.equals(bounds)) {
            return;
        }
        bounds = wanted;
        layout = layoutFor(width);
        if (moved) {
            rescale(scale, 0, 0);
        } else {
            fit();
        }
    }

    @Override
    public double heightFor(double width, Ruler ruler) {
        return layoutFor(width).bounds().height();
    }

    @Override
    public Picture whole(double width, Ruler ruler) {
        ChainPicture whole = new ChainPicture(chain, sources);
        whole.layout = layoutFor(width);
        whole.bounds = whole.layout.bounds();
        return whole;
    }

    @Override
    public Box bounds() {
        return bounds;
    }

    @Override
    public Hotspots draw(Pen pen, @Nullable Part selected) {
        Hotspots hotspots = new Hotspots();
        Box view = new Box(-moveX() / scale, -moveY() / scale, bounds.width() / scale, bounds.height() / scale);
        pen.fill(bounds, 0, Ink.PAPER);
        pen.within(bounds, scale, moveX(), moveY(), () -> {
            for (Connector connector : layout.connectors()) {
                Arrow arrow = connector.arrow();
                if (connector.bounds().overlaps(view)) {
                    ConnectorPainter.draw(pen, connector, arrow != null && arrow.equals(selected));
                    Optional.ofNullable(arrow).ifPresent(part -> hotspots.add(inView(connector.words()), part));
                }
            }
            for (SlotValue value : chain.values()) {
                Box card = layout.cards().get(value.index());
                if (card.overlaps(view)) {
                    CardPainter.draw(pen, value, sources.apply(value), card, value.equals(selected));
                    hotspots.add(inView(card), value);
                }
            }
        });
        down.drawBeside(pen, bounds);
        across.drawBelow(pen, bounds);
        return hotspots;
    }

    @Override
    public void zoom(double factor, double x, double y) {
        moved = true;
        rescale(Math.max(SMALLEST, Math.min(scale * factor, LARGEST)), x, y);
    }

    @Override
    public boolean pan(double byX, double byY) {
        moved = true;
        boolean movedAcross = across.moveTo(across.offset() - byX);
        return down.moveTo(down.offset() - byY) || movedAcross;
    }

    @Override
    public void fit() {
        moved = false;
        Box all = layout.bounds();
        double showingAll = Math.min(bounds.width() / all.width(), bounds.height() / all.height());
        double fillingWidth = Math.max(READABLE, Math.min(1, bounds.width() / all.width()));
        rescale(showingAll >= READABLE ? Math.min(1, showingAll) : fillingWidth, 0, 0);
        across.moveTo(0);
        down.moveTo(0);
        chain.values().stream()
                .filter(value -> !value.period().replaced())
                .findFirst()
                .or(() -> chain.values().stream().reduce((older, newer) -> newer))
                .ifPresent(this::reveal);
    }

    @Override
    public void reveal(Part part) {
        placeOf(part).map(box -> box.grown(ChainLayout.MARGIN)).ifPresent(box -> {
            across.reveal(box.x() * scale, box.right() * scale);
            down.reveal(box.y() * scale, box.bottom() * scale);
        });
    }

    /** Left and right walk the cards and arrows in order; up and down walk the cards alone. */
    @Override
    public Optional<Part> step(@Nullable Part from, Step step) {
        List<Part> parts = new ArrayList<>(chain.values());
        if (step == Step.PREVIOUS || step == Step.NEXT || from instanceof Arrow) {
            layout.connectors().stream()
                    .map(Connector::arrow)
                    .filter(Objects::nonNull)
                    .distinct()
                    .forEach(parts::add);
            parts.sort(Comparator.comparingInt(ChainPicture::order));
        }
        int at = from == null ? -1 : parts.indexOf(from);
        int next = at < 0 ? 0 : at + (step == Step.PREVIOUS || step == Step.UP ? -1 : 1);
        return next >= 0 && next < parts.size() ? Optional.of(parts.get(next)) : Optional.empty();
    }

    @Override
    public String summary() {
        return Messages.text("picture.chain.summary", chain.values().size());
    }

    private static int order(Part part) {
        return part instanceof Arrow arrow
                ? Math.min(arrow.from().index(), arrow.to().index())
                : ((SlotValue) part).index();
    }

    private Optional<Box> placeOf(Part part) {
        if (part instanceof SlotValue value && chain.values().contains(value)) {
            return Optional.of(layout.cards().get(value.index()));
        }
        return layout.connectors().stream()
                .filter(line -> part.equals(line.arrow()))
                .map(Connector::words)
                .findFirst();
    }

    private ChainLayout layoutFor(double width) {
        return new ChainLayout(chain, grid, width, READABLE);
    }

    private void rescale(double newScale, double x, double y) {
        scale = newScale;
        across.stretch(layout.bounds().width() * scale, x);
        down.stretch(layout.bounds().height() * scale, y);
        across.resize(layout.bounds().width() * scale, bounds.width());
        down.resize(layout.bounds().height() * scale, bounds.height());
    }

    private Box inView(Box box) {
        return new Box(box.x() * scale + moveX(), box.y() * scale + moveY(), box.width() * scale, box.height() * scale)
                .within(bounds);
    }

    /** A chain that is smaller than the view stands in its middle. */
    private double moveX() {
        return Math.max(0, bounds.width() - layout.bounds().width() * scale) / 2 - across.offset();
    }

    private double moveY() {
        return Math.max(0, bounds.height() - layout.bounds().height() * scale) / 2 - down.offset();
    }
}
