package ghostlight.ui.canvas;

import ghostlight.drawing.Box;
import ghostlight.drawing.Ink;
import ghostlight.drawing.Pen;
import ghostlight.drawing.Picture;
import ghostlight.drawing.Ruler;
import ghostlight.drawing.SvgPen;
import ghostlight.i18n.Messages;
import ghostlight.model.GhostlightException;
import ghostlight.model.Message;
import ghostlight.ui.shared.Shell;
import java.awt.image.BufferedImage;
import java.io.IOException;
import java.io.OutputStream;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.util.function.Function;
import javafx.scene.canvas.Canvas;
import javafx.scene.image.PixelFormat;
import javax.imageio.ImageIO;

/** Saves all of a picture as a file, in the colours it has on screen. */
final class PictureExport {
    private static final double WIDTH = 1100;
    private static final double SHARPEST = 2;
    private static final double MOST_PIXELS = 24e6;
    /** A larger canvas may not fit the graphics card. */
    private static final int TILE = 2048;

    private final Shell shell;
    private final PictureCanvas canvas;
    private final String fileName;

    PictureExport(Shell shell, PictureCanvas canvas, String fileName) {
        this.shell = shell;
        this.canvas = canvas;
        this.fileName = fileName;
    }

    void asSvg() {
        Picture whole = canvas.picture().whole(WIDTH, Ruler.ESTIMATE);
        Function<Ink, String> colours = canvas.palette().asCss();
        save(
                "picture.export.asSvg",
                ".svg",
                out -> out.write(SvgPen.render(whole, colours).getBytes(StandardCharsets.UTF_8)));
    }

    void asPng() {
        Picture whole = canvas.picture().whole(WIDTH, canvas.ruler());
        double scale = Math.min(
                SHARPEST,
                Math.sqrt(MOST_PIXELS / (whole.bounds().width() * whole.bounds().height())));
        if (scale < 1) {
            shell.notifier().warning(Messages.text("picture.export.tooLarge"));
            return;
        }
        BufferedImage image = render(whole, scale);
        save("picture.export.asPng", ".png", out -> ImageIO.write(image, "png", out));
    }

    private BufferedImage render(Picture whole, double scale) {
        int width = (int) Math.ceil(whole.bounds().width() * scale);
        int height = (int) Math.ceil(whole.bounds().height() * scale);
        BufferedImage image = new BufferedImage(width, height, BufferedImage.TYPE_INT_RGB);
        for (int top = 0; top < height; top += TILE) {
            for (int left = 0; left < width; left += TILE) {
                int across = Math.min(TILE, width - left);
                int down = Math.min(TILE, height - top);
                image.setRGB(left, top, across, down, tile(whole, scale, new Box(left, top, across, down)), 0, across);
            }
        }
        return image;
    }

    private int[] tile(Picture whole, double scale, Box tile) {
        Canvas sheet = new Canvas(tile.width(), tile.height());
        Pen pen = new CanvasPen(sheet.getGraphicsContext2D(), canvas.palette(), canvas.ruler());
        Box all = new Box(0, 0, tile.width(), tile.height());
        pen.fill(all, 0, Ink.PAPER);
        pen.within(all, scale, -tile.x(), -tile.y(), () -> whole.draw(pen, null));
        int width = (int) tile.width();
        int[] pixels = new int[width * (int) tile.height()];
        sheet.snapshot(null, null)
                .getPixelReader()
                .getPixels(0, 0, width, (int) tile.height(), PixelFormat.getIntArgbInstance(), pixels, 0, width);
        return pixels;
    }

    private interface Content {
        void writeTo(OutputStream out) throws IOException;
    }

    private void save(String titleKey, String extension, Content content) {
        shell.export(Messages.text(titleKey), fileName + extension, file -> {
            try (OutputStream out = Files.newOutputStream(file)) {
                content.writeTo(out);
            } catch (IOException e) {
                throw new GhostlightException(Message.of("picture.export.failed", file.toString(), e.toString()), e);
            }
        });
    }
}
