package ghostlight.ui.canvas;

import ghostlight.drawing.Face;
import ghostlight.drawing.Ruler;
import java.util.EnumMap;
import java.util.HashMap;
import java.util.Map;
import javafx.scene.text.Font;
import javafx.scene.text.FontWeight;
import javafx.scene.text.Text;

/** Measures text in a font family. Each character is measured once. */
final class FontRuler implements Ruler {
    private final String family;
    private final Map<Face, Font> fonts = new EnumMap<>(Face.class);
    private final Map<Face, Map<Integer, Double>> advances = new EnumMap<>(Face.class);
    private final Text sample = new Text();

    FontRuler(String family) {
        this.family = family;
    }

    Font fontOf(Face face) {
        return fonts.computeIfAbsent(
                face, unused -> Font.font(family, face.bold() ? FontWeight.BOLD : FontWeight.NORMAL, face.size()));
    }

    @Override
    public double advance(int codePoint, Face face) {
        return advances.computeIfAbsent(face, unused -> new HashMap<>()).computeIfAbsent(codePoint, unused -> {
            sample.setFont(fontOf(face));
            sample.setText(Character.toString(codePoint));
            return sample.getLayoutBounds().getWidth();
        });
    }
}
