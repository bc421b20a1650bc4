package antlion;

import java.io.Closeable;
import java.io.DataInputStream;
import java.io.File;
import java.io.FileInputStream;
import java.io.FileOutputStream;
import java.io.IOException;
import java.io.RandomAccessFile;
import java.nio.ByteBuffer;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.LinkOption;
import java.util.Arrays;
import java.util.Base64;
import java.util.List;

/** Serves the inputs of a series, and takes what each run wrote. See sandbox/assets/series.cjs. */
final class Series implements Closeable {
    private static final int MAX_TRACE_BYTES = 1 << 17;
    private static final int MAX_FILES = 8;
    /** An old date shows any later write, however coarse the clock. */
    private static final long SERVED_AT = 1_000_000_000_000L;
    private static final File WORK = new File(".");
    private static final File[] OTHER_FOLDERS = {new File(".."), new File("../io"), new File("../tmp")};

    private final int most;
    private final List<String> paths;
    private final ByteBuffer inputs;
    private final RandomAccessFile[] streams = new RandomAccessFile[4];
    private final long stamp = stampOfOtherFolders();

    Series(DataInputStream order, String stdin) throws IOException {
        most = order.readInt();
        paths = new String(order.readNBytes(order.readInt()), StandardCharsets.UTF_8).lines().toList();
        inputs = ByteBuffer.wrap(order.readNBytes(order.readInt()));
        String[] names = {"stdin", "stdout", "stderr", "trace"};
        for (int at = 0; at < names.length; at++) {
            streams[at] = new RandomAccessFile(new File(new File(stdin).getParentFile(), names[at]), "rw");
        }
    }

    private static long stampOfOtherFolders() {
        long stamp = 0;
        for (File folder : OTHER_FOLDERS) stamp = 31 * stamp + folder.lastModified();
        return stamp;
    }

    /** False after the last. */
    boolean serveNext() throws IOException {
        if (!inputs.hasRemaining()) return false;
        byte[] input = new byte[inputs.getInt()];
        inputs.get(input);
        streams[0].seek(0);
        streams[0].write(input);
        streams[0].setLength(input.length);
        for (String path : paths) {
            try (FileOutputStream file = new FileOutputStream(path)) {
                file.write(input);
            }
            new File(path).setLastModified(SERVED_AT);
        }
        return true;
    }

    /** Empties the box, and gives what was in it as the words of a reply. Null where the run left anything else. */
    String take() {
        try {
            StringBuilder words = new StringBuilder();
            String[] names = WORK.list();
            if (names == null || names.length > MAX_FILES || stampOfOtherFolders() != stamp) return null;
            for (int at = 1; at < streams.length; at++) {
                if (!takeStream(streams[at], at == 3 ? MAX_TRACE_BYTES : most, words)) return null;
            }
            Arrays.sort(names);
            for (String name : names) if (!takeFile(new File(name), words)) return null;
            return words.toString();
        } catch (IOException | IllegalArgumentException unreadable) {
            return null;
        }
    }

    private static void add(byte[] bytes, StringBuilder words) {
        words.append(' ').append(Base64.getEncoder().encodeToString(bytes));
    }

    private static boolean takeStream(RandomAccessFile stream, int most, StringBuilder words) throws IOException {
        long length = stream.length();
        if (length > most) return false;
        byte[] bytes = new byte[(int) length];
        if (length > 0) {
            stream.seek(0);
            stream.readFully(bytes);
            stream.setLength(0);
        }
        add(bytes, words);
        return true;
    }

    private boolean takeFile(File file, StringBuilder words) throws IOException {
        if (paths.contains(file.getName()) && file.lastModified() == SERVED_AT) return true;
        if (!Files.isRegularFile(file.toPath(), LinkOption.NOFOLLOW_LINKS) || file.length() > most) return false;
        add(file.getName().getBytes(StandardCharsets.UTF_8), words);
        byte[] bytes = new byte[(int) file.length()];
        try (FileInputStream content = new FileInputStream(file)) {
            content.readNBytes(bytes, 0, bytes.length);
        }
        add(bytes, words);
        return file.delete();
    }

    @Override
    public void close() throws IOException {
        for (RandomAccessFile stream : streams) stream.close();
    }
}
