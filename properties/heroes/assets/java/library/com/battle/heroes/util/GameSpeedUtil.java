package com.battle.heroes.util;

/** The pause between moves, in milliseconds. */
public class GameSpeedUtil {
    private Integer gameSpeed;

    public GameSpeedUtil(Integer gameSpeed) {
        this.gameSpeed = gameSpeed;
    }

    public Integer getGameSpeed() {
        return gameSpeed;
    }

    public void setGameSpeed(Integer gameSpeed) {
        this.gameSpeed = gameSpeed;
    }
}
