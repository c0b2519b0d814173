package ghostlight.drawing.chain;

import ghostlight.drawing.Box;
import ghostlight.drawing.Face;
import ghostlight.drawing.Hotspots;
import ghostlight.drawing.Ink;
import ghostlight.drawing.Part;
import ghostlight.drawing.Pen;
import ghostlight.drawing.Picture;
import ghostlight.drawing.Ruler;
import ghostlight.drawing.Scroll;
import ghostlight.drawing.SlotValue;
import ghostlight.drawing.Words;
import ghostlight.i18n.Messages;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.function.Function;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/** A view of a chain. It opens on the newest values, at a size that can be read. */
public final class ChainPicture implements Picture {
    /** Fitting goes no smaller: beyond it, a chain scrolls. */
    private static final double READABLE = 0.85;

    /** Below it, cards show their value alone, so that a long chain can be taken in at a glance. */
    private static final double OVERVIEW = 0.6;

    private static final double SMALLEST = 0.3;
    private static final double LARGEST = 3;
    private static final double MOST_ROOM_ABOVE = 32;

    private final Chain chain;
    private final Function<SlotValue, Source> sources;
    private final Grid grid;
    private final Scroll across = new Scroll();
    private final Scroll down = new Scroll();
    private ChainLayout layout;
    private Box bounds = new Box(0, 0, 0, 0);
    private Ruler ruler = Ruler.ESTIMATE;
    /** Only in a file, where no heading says what the chain is about. */
    private String title = "";

    private double scale = 1;
    private boolean moved;
    private double offsetWhenFitted;

    public ChainPicture(Chain chain, Function<SlotValue, Source> sources) {
        this.chain = chain;
        this.sources = sources;
        grid = new Grid(chain);
        layout = layoutFor(0, READABLE, ruler);
    }

    @Override
    public void resize(double width, double height, Ruler newRuler) {
        Box wanted = new Box(0, 0, width, height);
        if (wanted.equals(bounds)) {
            return;
        }
        bounds = wanted;
        ruler = newRuler;
        if (moved || down.offset() != offsetWhenFitted) {
            layout = layoutFor(width, scale, ruler);
            rescale(scale, 0, 0);
        } else {
            fit();
        }
    }

    @Override
    public double heightFor(double width, Ruler ruler) {
        Box all = layoutFor(width, READABLE, ruler).bounds();
        return all.height() * Math.min(1, width / all.width());
    }

    @Override
    public Picture whole(double width, Ruler ruler) {
        ChainPicture whole = new ChainPicture(chain, sources);
        whole.layout = layoutFor(width, READABLE, ruler);
        whole.title =
                chain.values().isEmpty() ? "" : Words.name(chain.values().get(0).slot());
        Box all = whole.layout.bounds();
        whole.bounds = new Box(0, 0, all.width(), all.height() + MOST_ROOM_ABOVE);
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
        if (!title.isEmpty()) {
            String fitted = pen.ruler().fit(title, Face.LARGE, bounds.width() - 2 * ChainLayout.MARGIN);
            pen.text(fitted, ChainLayout.MARGIN, moveY() - 6, Face.LARGE, Ink.TEXT);
        }
        List<SlotValue> values = chain.values().stream()
                .filter(value -> cardOf(value).overlaps(view))
                .toList();
        List<Connector> lines = layout.connectors().stream()
                .filter(line -> line.bounds().overlaps(view))
                .toList();
        if (scale < OVERVIEW) {
            lines.forEach(line -> ConnectorPainter.drawLine(pen, onScreen(line), line.shows(selected)));
            values.forEach(value -> CardPainter.drawSmall(pen, value, onScreen(cardOf(value)), value.equals(selected)));
        } else {
            pen.within(bounds, scale, moveX(), moveY(), () -> {
                lines.forEach(line -> ConnectorPainter.draw(pen, line, line.shows(selected)));
                values.forEach(value ->
                        CardPainter.draw(pen, value, sources.apply(value), cardOf(value), value.equals(selected)));
            });
        }
        lines.forEach(line -> Optional.ofNullable(line.arrow())
                .ifPresent(arrow -> hotspots.add(onScreen(line.words()).within(bounds), arrow)));
        values.forEach(value -> hotspots.add(onScreen(cardOf(value)).within(bounds), value));
        down.drawBeside(pen, bounds, hotspots);
        across.drawBelow(pen, bounds, hotspots);
        return hotspots;
    }

    /** Zooming out wraps the chain anew, so that it fills the view. */
    @Override
    public void zoom(double factor, double x, double y) {
        moved = true;
        double newScale = Math.max(SMALLEST, Math.min(scale * factor, LARGEST));
        if (Math.min(scale, newScale) >= READABLE || chain.values().isEmpty()) {
            rescale(newScale, x, y);
            return;
        }
        SlotValue nearest = Collections.min(chain.values(), Comparator.comparingDouble(value -> {
            Box card = onScreen(cardOf(value));
            return Math.hypot(card.centreX() - x, card.centreY() - y);
        }));
        double level = onScreen(cardOf(nearest)).centreY();
        layout = layoutFor(bounds.width(), newScale, ruler);
        rescale(newScale, x, y);
        down.moveTo(cardOf(nearest).centreY() * scale - level);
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
        layout = layoutFor(bounds.width(), READABLE, ruler);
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
        offsetWhenFitted = down.offset();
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
            return Optional.of(cardOf(value));
        }
        return layout.connectors().stream()
                .filter(line -> part.equals(line.arrow()))
                .map(Connector::words)
                .findFirst();
    }

    private Box cardOf(SlotValue value) {
        return layout.cards().get(value.index());
    }

    private ChainLayout layoutFor(double width, double atScale, Ruler ruler) {
        List<Source> quoted = chain.values().size() > Source.MOST_VALUES_QUOTED
                ? List.of()
                : chain.values().stream().map(sources).toList();
        double cardHeight = CardPainter.heightFor(quoted, ruler);
        double smallest = Math.min(atScale, READABLE);
        double gap = atScale < OVERVIEW
                ? ChainLayout.BARE_GAP
                : ChainLayout.gapForReasons(chain, width / smallest, cardHeight, ruler);
        return new ChainLayout(chain, grid, width, smallest, gap, cardHeight);
    }

    private void rescale(double newScale, double x, double y) {
        scale = newScale;
        across.stretch(layout.bounds().width() * scale, x);
        down.stretch(layout.bounds().height() * scale, y);
        across.resize(layout.bounds().width() * scale, bounds.width());
        down.resize(layout.bounds().height() * scale, bounds.height());
    }

    private Box onScreen(Box box) {
        return new Box(box.x() * scale + moveX(), box.y() * scale + moveY(), box.width() * scale, box.height() * scale);
    }

    private Connector onScreen(Connector line) {
        List<Double> points = IntStream.range(0, line.points().size())
                .mapToObj(i -> line.points().get(i) * scale + (i % 2 == 0 ? moveX() : moveY()))
                .toList();
        return new Connector(line.arrow(), points, onScreen(line.words()));
    }

    /** A chain that is smaller than the view stands in its middle. */
    private double moveX() {
        return Math.max(0, bounds.width() - layout.bounds().width() * scale) / 2 - across.offset();
    }

    /** It stays near the top, so that it does not jump when the bar below it grows. */
    private double moveY() {
        double spare = Math.max(0, bounds.height() - layout.bounds().height() * scale);
        return Math.min(title.isEmpty() ? spare / 2 : spare, MOST_ROOM_ABOVE) - down.offset();
    }
}
