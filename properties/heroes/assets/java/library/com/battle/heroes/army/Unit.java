package com.battle.heroes.army;

import com.battle.heroes.army.programs.Program;
import java.util.Map;

/** Being alive is a flag of its own: no setter ties it to health. */
public class Unit {
    private String name;
    private String unitType;
    private int health;
    private int baseAttack;
    private int cost;
    private String attackType;
    private Map<String, Double> attackBonuses;
    private Map<String, Double> defenceBonuses;
    private int xCoordinate;
    private int yCoordinate;
    private boolean alive = true;
    private Program program;

    public Unit(
            String name,
            String unitType,
            int health,
            int baseAttack,
            int cost,
            String attackType,
            Map<String, Double> attackBonuses,
            Map<String, Double> defenceBonuses,
            int xCoordinate,
            int yCoordinate) {
        this.name = name;
        this.unitType = unitType;
        this.health = health;
        this.baseAttack = baseAttack;
        this.cost = cost;
        this.attackType = attackType;
        this.attackBonuses = attackBonuses;
        this.defenceBonuses = defenceBonuses;
        this.xCoordinate = xCoordinate;
        this.yCoordinate = yCoordinate;
    }

    public String getName() {
        return name;
    }

    public void setName(String name) {
        this.name = name;
    }

    public String getUnitType() {
        return unitType;
    }

    public void setUnitType(String unitType) {
        this.unitType = unitType;
    }

    public int getHealth() {
        return health;
    }

    public void setHealth(int health) {
        this.health = health;
    }

    public int getBaseAttack() {
        return baseAttack;
    }

    public void setBaseAttack(int baseAttack) {
        this.baseAttack = baseAttack;
    }

    public int getCost() {
        return cost;
    }

    public void setCost(int cost) {
        this.cost = cost;
    }

    public String getAttackType() {
        return attackType;
    }

    public void setAttackType(String attackType) {
        this.attackType = attackType;
    }

    public Map<String, Double> getAttackBonuses() {
        return attackBonuses;
    }

    public void setAttackBonuses(Map<String, Double> attackBonuses) {
        this.attackBonuses = attackBonuses;
    }

    public Map<String, Double> getDefenceBonuses() {
        return defenceBonuses;
    }

    public void setDefenceBonuses(Map<String, Double> defenceBonuses) {
        this.defenceBonuses = defenceBonuses;
    }

    public int getxCoordinate() {
        return xCoordinate;
    }

    public void setxCoordinate(int xCoordinate) {
        this.xCoordinate = xCoordinate;
    }

    public int getyCoordinate() {
        return yCoordinate;
    }

    public void setyCoordinate(int yCoordinate) {
        this.yCoordinate = yCoordinate;
    }

    public boolean isAlive() {
        return alive;
    }

    public void setAlive(boolean alive) {
        this.alive = alive;
    }

    public Program getProgram() {
        return program;
    }

    public void setProgram(Program program) {
        this.program = program;
    }
}
