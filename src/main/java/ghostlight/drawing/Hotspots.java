package ghostlight.drawing;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;

/** Where each part was drawn. */
public final class Hotspots {
    private record Spot(Box box, Part part) {}

    private final List<Spot> spots = new ArrayList<>();
    private final List<Scroll.Track> tracks = new ArrayList<>();

    public void add(Scroll.Track track) {
        tracks.add(track);
    }

    public Optional<Scroll.Track> trackAt(double x, double y) {
        return tracks.stream().filter(track -> track.box().contains(x, y)).findFirst();
    }

    public void add(Box box, Part part) {
        if (box.width() > 0 && box.height() > 0) {
            spots.add(new Spot(box, part));
        }
    }

    /** The one drawn last, which is on top. */
    public Optional<Part> at(double x, double y) {
        return spots.stream()
                .filter(spot -> spot.box.contains(x, y))
                .map(Spot::part)
                .reduce((under, over) -> over);
    }

    public Optional<Box> of(Part part) {
        return spots.stream()
                .filter(spot -> spot.part.equals(part))
                .map(Spot::box)
                .findFirst();
    }
}
