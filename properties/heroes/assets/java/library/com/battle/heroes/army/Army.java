package com.battle.heroes.army;

import java.util.ArrayList;
import java.util.List;

/** Keeps the very list that it is given, and never works out its own points. */
public class Army {
    private List<Unit> units;
    private int points;

    public Army() {
        this(new ArrayList<>());
    }

    public Army(List<Unit> units) {
        this.units = units;
    }

    public List<Unit> getUnits() {
        return units;
    }

    public void setUnits(List<Unit> units) {
        this.units = units;
    }

    public int getPoints() {
        return points;
    }

    public void setPoints(int points) {
        this.points = points;
    }
}
