package com.battle.heroes.army.programs;

/** A cell with a distance. It is not an Edge. */
public class EdgeDistance {
    private int x;
    private int y;
    private int distance;

    public EdgeDistance(int x, int y, int distance) {
        this.x = x;
        this.y = y;
        this.distance = distance;
    }

    public int getX() {
        return x;
    }

    public void setX(int x) {
        this.x = x;
    }

    public int getY() {
        return y;
    }

    public void setY(int y) {
        this.y = y;
    }

    public int getDistance() {
        return distance;
    }

    public void setDistance(int distance) {
        this.distance = distance;
    }
}
